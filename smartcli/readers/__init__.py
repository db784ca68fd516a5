"""Files and argument lists, as people write them, turned into the engines' values."""
