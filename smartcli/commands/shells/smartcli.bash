# TAB completion for smartcli in bash. Add this line to ~/.bashrc:
#   eval "$(smartcli completion bash)"

_smartcli() {
    # IFS is left alone: if it is changed, bash 3.2 joins a slice of an array into one word.
    local word reply line= count=0
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == *[\<\>]* || ${COMP_WORDS[COMP_CWORD]-} == [\<\>]* ]]; then
        compopt -o default 2>/dev/null  # A redirection: let bash complete the file's name.
        return 0
    fi

    # Bash splits --level=easy into three words, and click expects two.
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [[ $word == = ]] || { line="$line$word "; count=$((count + 1)); }
    done
    word=${COMP_WORDS[COMP_CWORD]-}
    [[ $word == = ]] && word=
    # $2 stops at the cursor, but has lost any opening quote, and in bash 3.2 any --option=.
    [[ $word == [\"\']* || $word == --*=* ]] || word=${2-$word}

    while IFS= read -r reply; do
        [[ $reply == file,* ]] && compopt -o default 2>/dev/null
        [[ $reply == plain,* ]] || continue
        reply=${reply#plain,}
        # printf %q would turn the letters that the locale lacks into $'...', with no common start.
        if [[ $reply == *[^[:alnum:]._-]* ]]; then
            case $word in
                \'*) reply=$(sed "s/'/'\\\\''/g" <<< "$reply") ;;
                \"*) reply=$(sed 's/[\\"$`]/\\&/g' <<< "$reply") ;;
                *) reply=$(sed 's/[][ !"#$&'\''()*;<>?\\^`{|}~]/\\&/g' <<< "$reply") ;;
            esac
        fi
        COMPREPLY+=("$reply")
    done < <(
        COMP_WORDS="$line$word" COMP_CWORD=$count \
            _SMARTCLI_COMPLETE=bash_complete "${1/#\~/$HOME}" 2>/dev/null
    )
}

if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)); then
    complete -o nosort -F _smartcli smartcli
else
    # macOS ships 3.2, which has no nosort and no compopt. It offers files whenever we offer nothing.
    complete -o default -F _smartcli smartcli
fi
