# TAB completion for smartcli in fish. Install it with:
#   mkdir -p ~/.config/fish/completions; smartcli completion fish > ~/.config/fish/completions/smartcli.fish

function __smartcli_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    # Fish matches against all of --level=easy, and click returns only what follows the =.
    set -l option (string match --regex -- '^--[^=]+=' "$word")
    set -l program (string replace --regex -- '^~' $HOME $words[1])

    for reply in (env _SMARTCLI_COMPLETE=fish_complete COMP_CWORD="$word" \
            COMP_WORDS=(string join ' ' -- (string escape -- $words) "$word") $program 2>/dev/null)
        string match --quiet 'file,*' -- $reply
        and printf '%s\n' "$option"(__fish_complete_path (string sub --start 6 -- $reply))
        string match --quiet 'plain,*' -- $reply
        and printf '%s%s\n' "$option" (string sub --start 7 -- $reply)
    end
end

complete --command smartcli --no-files --keep-order --arguments '(__smartcli_complete)'
