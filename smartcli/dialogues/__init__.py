"""What each command says and asks, over an engine. A command imports its dialogue when it runs."""

# Each classic's command, and the module below this one that has its `GAME`, if it is a game.
CLASSICS = {
    "guess": "guess.game",
    "smart": "smart.game",
    "rps": "rps",
    "christmas": None,
    "mastermind": "mastermind.game",
}
