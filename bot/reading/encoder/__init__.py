"""The optional second opinion on where a blow goes: a pretrained language model, run on the host's processor."""
