# TAB completion for smartcli in bash. Add this line to ~/.bashrc:
#   eval "$(smartcli completion bash)"

_smartcli() {
    local IFS=$'\n' word reply words=()
    # Bash splits --level=easy into three words, and click expects two.
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    word=${COMP_WORDS[COMP_CWORD]-}
    [[ $word == = ]] && word=
    # $2 stops at the cursor, but has lost any opening quote.
    [[ $word == [\"\']* ]] || word=${2-$word}

    COMPREPLY=()
    while read -r reply; do
        [[ $reply == plain,* ]] || continue
        reply=${reply#plain,}
        case $word in
            \'*) reply=${reply//\'/\'\\\'\'} ;;
            \"*) reply=$(sed 's/[\\"$`]/\\&/g' <<< "$reply") ;;
            *) printf -v reply %q "$reply" ;;
        esac
        COMPREPLY+=("$reply")
    done < <(
        COMP_WORDS="${words[*]} $word" COMP_CWORD=${#words[@]} \
            _SMARTCLI_COMPLETE=bash_complete "${1/#\~/$HOME}" 2>/dev/null
    )
}

# nosort came with bash 4.4; macOS ships 3.2.
if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)); then
    complete -o nosort -F _smartcli smartcli
else
    complete -F _smartcli smartcli
fi
