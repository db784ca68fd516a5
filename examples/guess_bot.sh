#!/usr/bin/env bash
# Halves the range that is left.
while read -r event; do
    case $event in
        *'"start"'*)
            [[ $event =~ \"min\":\ (-?[0-9]+) ]] && low=${BASH_REMATCH[1]}
            [[ $event =~ \"max\":\ (-?[0-9]+) ]] && high=${BASH_REMATCH[1]}
            ;;
        *'"higher"'*) low=$((guess + 1)) ;;
        *'"lower"'*) high=$((guess - 1)) ;;
        *'"prompt"'*) guess=$((low + (high - low) / 2)); echo "$guess" ;;
    esac
done
