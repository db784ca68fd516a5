# TAB completion for smartcli in bash. Add this line to ~/.bashrc:
#   eval "$(smartcli completion bash)"

_smartcli() {
    # IFS is left alone: if it is changed, bash 3.2 joins a slice of an array into one word.
    local line=${COMP_LINE:0:COMP_POINT} count=0 rest piece word= kept quote reply
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == *[\<\>]* || ${COMP_WORDS[COMP_CWORD]-} == [\<\>]* ]]; then
        compopt -o default 2>/dev/null  # A redirection: let bash complete the file's name.
        return 0
    fi

    # Bash splits --level=easy and bob:two into three pieces each. Join them into words again.
    rest=$line
    for piece in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        rest=${rest#*"$piece"} word=$word$piece
        [[ $rest == [[:space:]]* ]] && word= count=$((count + 1))
    done
    word=$word${rest#"${rest%%[![:space:]]*}"}  # The last piece, without the spaces before it.
    [[ $word == --*=* ]] && word=${word#*=}
    # Bash replaces only $2, the end of the word. For bob:t that is t, so bob: is kept.
    kept=${word%"$2"}
    quote=${kept%"${kept#[\"\']}"}  # So is an opening quote, until it is closed.
    kept=${kept#"$quote"}

    while IFS= read -r reply; do
        [[ $reply == file,* ]] && compopt -o default 2>/dev/null
        [[ $reply == plain,* ]] || continue
        reply=${reply#plain,}
        # printf %q would turn the letters that the locale lacks into $'...', with no common start.
        if [[ $reply == *[^[:alnum:]._-]* ]]; then
            case $quote in
                \') reply=$(sed "s/'/'\\\\''/g" <<< "$reply") ;;
                # A ! can be escaped only outside the double quotes.
                \") reply=$(sed 's/[\\"$`]/\\&/g; s/!/"\\!"/g' <<< "$reply") ;;
                *) reply=$(sed 's/[][ !"#$&'\''()*;<>?\\^`{|}~]/\\&/g' <<< "$reply") ;;
            esac
            # Bash takes a quote at either end of a reply for the one that opens or closes the word.
            [[ $reply == "$quote"* ]] && reply=$quote$reply
            [[ $reply == *"$quote" ]] && reply=$reply$quote
        fi
        [[ $reply == "$kept"* ]] && COMPREPLY+=("${reply#"$kept"}")
    done < <(
        COMP_WORDS=$line COMP_CWORD=$count \
            _SMARTCLI_COMPLETE=bash_complete "${1/#\~/$HOME}" 2>/dev/null
    )
}

if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)); then
    complete -o nosort -F _smartcli smartcli
else
    # macOS ships 3.2, which has no nosort and no compopt. It offers files whenever we offer nothing.
    complete -o default -F _smartcli smartcli
fi
