## Export and import

export-part = Part { $number } of { $parts }. Keep them all: an import needs every one, and 7-Zip opens the first.
import-title = 📦 { $name } is imported
import-text = Imported by { $who }: { $characters } { $characters ->
    [one] character
   *[other] characters
} and { $entries } { $entries ->
    [one] entry
   *[other] entries
} in the log.
import-homeless = Give it a channel with `/campaign bind`.
import-waiting = Play was under way in { $waiting } { $waiting ->
    [one] channel that is not this campaign's. Use `/campaign resume` where it should go on.
   *[other] channels that are not this campaign's. Use `/campaign resume` where each should go on.
}
import-flaw = Nothing was imported. At **{ $place }**: { $why }
entry-resumed = 📦 Play from before the import goes on in this channel{ $names-count ->
    [0] .
   *[other] : { $names }.
}
thing-game = game that was left behind
bound-id = An id

refusal-import-name-taken = This server already has a campaign called “{ $taken }”. Import the file again with another `name`, or delete that campaign first.
refusal-server-changed = Somebody started a campaign here while I was reading the file. Import it again.
refusal-not-an-export = That is not an export: I expect a UTF-8 JSON object with a `format`, as `/campaign export` writes it. If it came in parts, give them all. For a spreadsheet, use `/character import`.
refusal-newer-export = The file is in format { $format }, and I know only format { $known }. Ask whoever hosts me to upgrade Kubik.
refusal-broken-json = The JSON is broken or cut short at line { $line }.
refusal-export-too-large = That is more than { $megabytes } MB, which is the limit.
refusal-value-too-large = A value is too long, or nested too deep.
refusal-broken-zip = I cannot unpack that zip: it is damaged, has a password or an unusual compression, or lacks a part. Give a split export's other parts as `part2`, `part3` and so on.
refusal-not-one-json = Give one export: a JSON file, a zip with one JSON file in it, or all the parts of such a zip.
refusal-part-missing = Part { $number } of the export is missing. Give the parts as `file`, `part2`, `part3` and so on.
refusal-field-missing = This field is missing.
refusal-field-unknown = I know no such field. It is misspelt, or from a newer Kubik.
refusal-field-twice = The field { $name } is given twice.
refusal-wrong-value = { $value } is of the wrong type, or not allowed here.
refusal-wrong-choice = { $value } is not one of: { $choices }.
refusal-unsound = I cannot use this: { $finding }.
refusal-not-a-discord-id = { $value } is not a Discord id, which is up to 19 digits.
refusal-id-twice = The id { $id } is already in use.
refusal-dangling-id = Nothing in the file's `{ $kind }` has the id { $id }.
refusal-misfit = { $why ->
    [untidy] A name cannot hold line breaks, invisible characters or extra spaces.
    [lives] `state` must be `dead` when `lives` is 0, and only then.
    [face] The die has no such face.
    [gm] A GM is either a `user` or a `role`.
    [abilities] This character already has an ability.
    [change] A change must have the same fields before and after, or be the whole record of its id.
    [number] Entries must be numbered 1, 2, 3 and so on, with none left out.
    [request] An earlier entry has the same `interaction` and `step`.
    [mark] The entries disagree about which of them undid or revealed which.
    [undo] An entry that can be undone cannot found the campaign or change its GMs.
   *[kind] The journal changes a record whose id belongs to something else.
}
refusal-nothing-left-behind = No import has left anything of this campaign's without a channel.
refusal-channel-busy = This channel already has a game of the same kind under way. Resume it in another channel or thread.

## Deleting

delete-title = Delete { $name }?
delete-text =
    This removes { $characters } { $characters ->
        [one] character
       *[other] characters
    }, their secrets, { $entries } { $entries ->
        [one] entry
       *[other] entries
    } in the log and everything else, for everyone. **It cannot be undone.**
    To keep a copy, use `/campaign export` first. Cards already posted stay in their channels.
delete-done = **{ $name }** is deleted.
button-delete-campaign = Delete for good
button-keep-data = Cancel
nothing-changed = Nothing was changed.
refusal-appoint-yourself-first = Only a GM of **{ $campaign }** can delete it. If its GMs have left, appoint yourself with `/campaign gm`, which the table will see, and try again.

## The roster

enrol-title = { $count } new { $count ->
    [one] character
   *[other] characters
} for { $campaign }
enrol-numbers = attack { $attack }, defence { $defence }, lives { $lives }
enrol-secret = 🔒 has a secret
enrol-skills = Columns read as skills
enrol-skipped = Columns passed over
enrol-footer = Nothing is added until you press the button.{ $whole ->
    [yes] { "" }
   *[no] { " " }The list is too long to show whole.
}
button-enrol-roster = Add { $count } { $count ->
    [one] character
   *[other] characters
}
enrol-faults = Nobody was added. Mend these, and import the file again
enrol-cell = **Row { $row }, column { $column }**
enrol-more-faults = And { $more } more.
entry-roster-imported = 📋 { $count } { $count ->
    [one] character
   *[other] characters
} added from a roster: { $names }

refusal-roster-not-text = I cannot read that as text. Save the sheet as **CSV UTF-8**.
refusal-no-roster-header = I found no header row with a **Name** or **Имя** column. Save the sheet as **CSV UTF-8**, with headings such as `Name, Player, Attack, Defence, Skills`.
refusal-broken-csv = Row { $row } has a quotation mark that is not closed, or text after its closing one. Save the file from a spreadsheet, or put the whole cell in quotation marks and double those inside it.
refusal-roster-too-large = A roster can have at most { $rows } characters and { $columns } columns. Split it into several files.
refusal-empty-roster = The file has a header, but no characters under it.
refusal-column-twice = It means the same as the column “{ $other }”. Keep one of them.
refusal-no-heading = This column has no heading. If the value belongs to the cell before it, put that whole cell in quotation marks.
refusal-not-whole = That is not a whole number.
refusal-two-numbers = That could be { $small } or { $large }. Write it in digits alone.
refusal-not-a-player = A player is a Discord id or a mention with one, like `<@123456789012345678>`. Leave the cell empty for an NPC.
refusal-mangled-id = The spreadsheet seems to have rounded this id: it keeps only 15 digits. Copy the id again, and write it as a mention: `<@123456789012345678>`.
