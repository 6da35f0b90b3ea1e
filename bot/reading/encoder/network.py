"""XLM-RoBERTa with Kubik's own small trained part, which says of each word whether the author's blow goes at it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, logging

from bot.reading.encoder.marking import Span

BASE, REVISION = "FacebookAI/xlm-roberta-large", "c23d21b0620b635a76227c604d44e43a9f0ee389"
TRAINED_PART = Path(__file__).with_name("adapter.safetensors")
WINDOW = 256
"""The most tokens that it sees at once."""

_LAYERS, _FIRST_ADAPTED = 20, 8
"""Of its 24. The last ones serve only to guess words."""
_ADAPTED = ("attention.self.query", "attention.self.value", "attention.output.dense", "output.dense")
_RANK = 8


class _Adapted(nn.Module):
    """A linear layer plus a trained change of low rank, known as LoRA."""

    def __init__(self, base: nn.Linear) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(base.in_features, _RANK) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, base.out_features))

    def forward(self, inputs: Tensor) -> Tensor:
        return self.base(inputs) + inputs @ self.down @ (2 * self.up)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        logging.set_verbosity_error()  # or it lists every weight of the layers that are left out
        self.base = AutoModel.from_pretrained(
            BASE, revision=REVISION, num_hidden_layers=_LAYERS, add_pooling_layer=False
        ).requires_grad_(False)
        for layer in self.base.encoder.layer[_FIRST_ADAPTED:]:
            for name in _ADAPTED:
                layer.set_submodule(name, _Adapted(layer.get_submodule(name)))
        self.head = nn.Linear(self.base.config.hidden_size, 1)
        self.eval()

    def trained_part(self) -> dict[str, Tensor]:
        return {name: each for name, each in self.named_parameters() if each.requires_grad}

    def forward(self, texts: Sequence[list[int]]) -> Tensor:
        """The log-odds for each token of each text."""
        longest, padding = max(map(len, texts)), self.base.config.pad_token_id
        ids = torch.tensor([each + [padding] * (longest - len(each)) for each in texts])
        return self.head(self.base(input_ids=ids, attention_mask=ids != padding).last_hidden_state)[..., 0]


def base_tokenizer() -> Any:
    return AutoTokenizer.from_pretrained(BASE, revision=REVISION)


def word_scores(scores: Tensor, tokens: Sequence[Span], words: Sequence[Span]) -> Tensor:
    """For each word, the mean score of the tokens that it is cut into."""
    (starts, ends), (word_starts, word_ends) = torch.tensor(tokens).T, torch.tensor(words).T
    inside = ((starts < word_ends[:, None]) & (ends > word_starts[:, None])).float()
    return inside @ scores[: len(tokens)] / inside.sum(1).clamp(min=1)
