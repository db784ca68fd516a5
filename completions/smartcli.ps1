# TAB completion for smartcli in PowerShell. Add this line to $PROFILE:
#   smartcli completion powershell | Out-String | Invoke-Expression

Register-ArgumentCompleter -Native -CommandName smartcli -ScriptBlock {
    param($word, $command, $cursor)

    $before = @($command.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor })
    # To PowerShell, guess,b is a list. It replaces only the b, so the start of the word is kept.
    $typed = -join ($command.CommandElements.Extent |
        Where-Object { $_.StartOffset -lt $cursor -and $_.EndOffset -ge $cursor } |
        ForEach-Object { $_.Text.Substring(0, $cursor - $_.StartOffset) })
    $kept = if ($typed -match '^[^''"]*,') { $Matches[0] } else { '' }
    $word = $kept + $word
    # It replaces all of --level=easy, and smartcli replies with only what follows the =.
    $option = if ($word -match '^--[^=]+=') { $Matches[0] } else { '' }

    $encoding = [Console]::OutputEncoding
    try {
        # The replies are UTF-8, whatever the console's code page.
        [Console]::OutputEncoding = [System.Text.UTF8Encoding]::new($false)
        $env:_SMARTCLI_COMPLETE = 'powershell_complete'
        $env:COMP_WORDS = "$($before.Extent.Text) $word"
        $env:COMP_CWORD = $before.Count
        $replies = @(& $command.GetCommandName() 2>$null)
    } catch {
        $replies = @()
    } finally {
        [Console]::OutputEncoding = $encoding
        $env:_SMARTCLI_COMPLETE = $env:COMP_WORDS = $env:COMP_CWORD = $null
    }

    for ($i = 0; $i + 2 -lt $replies.Count; $i += 3) {
        $kind, $value, $description = $replies[$i..($i + 2)]
        if ($description -eq '_') { $description = $value }
        if ($kind -eq 'plain') {
            $text = $option + $value
            if ($kept) {
                # Quotes in the middle of a word would be passed on, so none can be added.
                if ($text -match '[^\w.=,-]' -or -not $text.StartsWith($kept)) { continue }
                $text = $text.Substring($kept.Length)
            } elseif ($text -match '[^\w.=-]') {
                $escaper = [System.Management.Automation.Language.CodeGeneration]
                $text = "'" + $escaper::EscapeSingleQuotedStringContent($text) + "'"
            }
            [System.Management.Automation.CompletionResult]::new(
                $text, $value, 'ParameterValue', $description)
        } elseif ($option -and -not $kept) {
            # With no offer PowerShell offers files, but not after the = of --rows=.
            [System.Management.Automation.CompletionCompleters]::CompleteFilename($value) |
                ForEach-Object {
                    # The backticks in `[a`].csv are for PowerShell's own commands, not for ours.
                    $name = [WildcardPattern]::Unescape($_.CompletionText)
                    # The option goes inside any quotes, so that it stays one word with the file.
                    $text = $name -replace "^(& )?('?)", "`${2}$option"
                    [System.Management.Automation.CompletionResult]::new(
                        $text, $_.ListItemText, $_.ResultType, $_.ToolTip)
                }
        }
    }
}
