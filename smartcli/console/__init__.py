"""Everything that touches stdin and stdout: lines and keys in; text, color and JSON out."""
