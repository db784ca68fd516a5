# TAB completion for smartcli in fish. Install it with:
#   mkdir -p ~/.config/fish/completions; smartcli completion fish > ~/.config/fish/completions/smartcli.fish

# Prints smartcli's replies for the word at the cursor: each is a kind, a comma and a value.
function __smartcli_replies
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex -- '^~' $HOME $words[1])
    env _SMARTCLI_COMPLETE=fish_complete COMP_CWORD="$word" \
        COMP_WORDS=(string join ' ' -- (string escape -- $words) "$word") $program 2>/dev/null
end

function __smartcli_offers
    # Fish matches against all of --level=easy, and smartcli replies with only what follows the =.
    set -l option (commandline --current-token --cut-at-cursor | string match --regex -- '^--[^=]+=')
    for offer in (__smartcli_replies | string replace --filter --regex -- '^plain,' '')
        printf '%s%s\n' "$option" $offer
    end
end

complete --command smartcli --no-files --keep-order --arguments '(__smartcli_offers)'
complete --command smartcli --force-files --condition '__smartcli_replies | string match --quiet "file,*"'
