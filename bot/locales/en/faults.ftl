## When the host or Discord is in trouble

refusal-storage-fault = { $fault ->
    [full] My disk is full or failing, so I could not save that. Tell whoever hosts me.
    [locked] My database is busy with something else, so I could not save that. Try again in a minute.
    [read_only] My database is read-only, so I could not save that. Tell whoever hosts me.
    [damaged] My database is damaged, so I could not do that. Tell whoever hosts me.
   *[unreachable] I cannot reach my database. In a minute, look at `/log` before you try again.
}
refusal-flooding = I am still working on { $most } of your commands, so I skipped this one. Give it again once they are answered.
refusal-restarting = I am restarting, so I skipped that. Give it again in a minute.
saved-so-far = What was done up to here is saved; see `/log`. Then I had to stop:
saved-unanswered = That is saved, so do not repeat it, but I could not finish my answer. See `/log`, and give this to whoever hosts me: `{ $reference }`.
saved-without-permission = That is saved, so do not repeat it. To show it here I need the **{ WORD("permission", $permission) }** permission.
card-unshowable = This is saved, but I could not show its card. See `/log`, and give this to whoever hosts me: `{ $reference }`.
posted-never = The result is saved, but Discord will not take its card there. It is in `/log`; do not roll again.
