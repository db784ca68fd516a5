"""What each command says and asks, over an engine. A command imports its dialogue when it runs."""
