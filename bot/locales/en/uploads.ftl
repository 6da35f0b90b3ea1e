refusal-upload-too-large = “{ $name }” is too large: the limit here is { $most_kilobytes } KB.
refusal-upload-lost = I could not download “{ $name }” from Discord, so I changed nothing. Attach it again.
