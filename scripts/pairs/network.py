"""The network in PyTorch: the lower layers of a pretrained encoder, and a scorer of pairs."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.pairs.example import RELATIONS

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS = 4

_WIDTH, _HEADS = 384, 12
_SCALE = (_WIDTH // _HEADS) ** -0.5
_PAIR_WIDTH, _PAIR_HEADS = 256, 4
_STEPS = (1, 2, 3, 4, 6, 9, 14, 22)
"""Distances in pieces are told apart by which of these they reach."""
_DISTANCES = 2 * len(_STEPS) + 1
_LONGEST = 256
_NEVER = -1e4


class Layer(nn.Module):
    """A layer of BERT, with its three projections as one product."""

    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        attention = source.attention.self
        parts = (attention.query, attention.key, attention.value)
        self.project = nn.Linear(_WIDTH, 3 * _WIDTH)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix, self.mixed = source.attention.output.dense, source.attention.output.LayerNorm
        self.widen, self.narrow = source.intermediate.dense, source.output.dense
        self.done, self.drop = source.output.LayerNorm, nn.Dropout(0.1)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        heads = self.project(states).unflatten(-1, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        seen = functional.scaled_dot_product_attention(*heads.unbind(), padding, scale=_SCALE)
        states = self.mixed(states + self.drop(self.mix(seen.transpose(1, 2).flatten(2))))
        return self.done(states + self.drop(self.narrow(functional.gelu(self.widen(states)))))


class Scorer(nn.Module):
    """Each ordered pair of arguments attends to the sentence, and scores every relation."""

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.ends = nn.Linear(2 * _WIDTH, 4 * _PAIR_WIDTH)
        self.words = nn.Linear(_WIDTH, 2 * _PAIR_WIDTH)
        self.apart = nn.Embedding(_DISTANCES, _PAIR_WIDTH)
        self.between = nn.Embedding(_DISTANCES, _PAIR_WIDTH)
        self.near = nn.Embedding(_DISTANCES, 2 * _PAIR_HEADS)
        self.inside = nn.Parameter(torch.tensor([3.0, 1.5, 0.0, 0.0]))
        self.ask = nn.Linear(_PAIR_WIDTH, _PAIR_WIDTH)
        self.join = nn.Linear(3 * _PAIR_WIDTH, _WIDTH)
        self.score = nn.Linear(_WIDTH, relations)
        for table in (self.apart, self.between, self.near):
            nn.init.normal_(table.weight, std=0.1)
        nn.init.constant_(self.score.bias, -6.0)
        distances = torch.arange(-_LONGEST, _LONGEST + 1)
        reached = torch.bucketize(distances.abs(), torch.tensor(_STEPS), right=True)
        self.register_buffer("steps", len(_STEPS) + distances.sign() * reached, persistent=False)

    def _step(self, distance: Tensor) -> Tensor:
        return self.steps[distance + _LONGEST]

    def forward(self, states: Tensor, padding: Tensor, first: Tensor, end: Tensor) -> Tensor:
        places = torch.arange(states.shape[1])
        after = (places - end[..., None] + 1).clamp(min=0)
        offsets = after + (places - first[..., None]).clamp(max=0)
        own, opening = (offsets == 0).float(), (places == first[..., None]).float()
        vectors = torch.cat([own @ states / own.sum(-1, keepdim=True), opening @ states], -1)
        ends = self.ends(vectors).unflatten(-1, (4, _PAIR_WIDTH))
        order = torch.arange(first.shape[1])
        pair = functional.gelu(
            ends[:, :, None, 0]
            + ends[:, None, :, 1]
            + self.apart(self._step(first[:, None] - first[:, :, None]))
            + self.between(self._step(order - order[:, None]))
        )
        product = ends[:, :, None, 2] * ends[:, None, :, 3]
        context = self._context(pair, states, padding, offsets)
        hidden = functional.gelu(self.join(torch.cat([pair, product, context], -1)))
        return self.score(functional.dropout(hidden, 0.1, self.training))

    def _context(self, pair: Tensor, states: Tensor, padding: Tensor, offsets: Tensor) -> Tensor:
        """Some heads start out drawn to the words between the two arguments."""
        words = self.words(states).unflatten(-1, (2, _PAIR_HEADS, -1)).permute(2, 0, 3, 1, 4)
        asked = self.ask(pair).flatten(1, 2).unflatten(-1, (_PAIR_HEADS, -1)).transpose(1, 2)
        near = self.near(self._step(offsets))
        inside = (offsets[:, :, None] * offsets[:, None] < 0).float()[..., None] * self.inside
        bias = near[:, :, None, :, :_PAIR_HEADS] + near[:, None, :, :, _PAIR_HEADS:] + inside
        affinity = asked @ words[0].transpose(2, 3) / 8 + bias.flatten(1, 2).permute(0, 3, 1, 2)
        return ((affinity + padding).softmax(-1) @ words[1]).transpose(1, 2).reshape(pair.shape)


class Network(nn.Module):
    def __init__(self, relations: int) -> None:
        from transformers import AutoModel

        super().__init__()
        source = AutoModel.from_pretrained(ENCODER)
        embeddings = source.embeddings
        self.pieces = embeddings.word_embeddings.requires_grad_(False)
        places = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
        self.places = nn.Parameter(places.data[:_LONGEST])
        self.marks, self.flags = nn.Embedding(16, _WIDTH), nn.Embedding(8, _WIDTH)
        for table in (self.marks, self.flags):
            nn.init.normal_(table.weight, std=0.01)
            table.weight.data[0] = 0
        self.embedded = embeddings.LayerNorm
        self.layers = nn.ModuleList(map(Layer, source.encoder.layer[:LAYERS]))
        self.scorer = Scorer(relations)

    def forward(
        self, pieces: Tensor, marks: Tensor, flags: Tensor, first: Tensor, end: Tensor
    ) -> Tensor:
        """Log-odds by sentence, subject, object and relation. Piece 0 is padding."""
        padding = (pieces == 0).float()[:, None, None] * _NEVER
        states = self.pieces(pieces) + self.marks(marks) + self.flags(flags)
        states = self.embedded(states + self.places[: pieces.shape[1]])
        states = functional.dropout(states, 0.1, self.training)
        for layer in self.layers:
            states = layer(states, padding)
        return self.scorer(functional.dropout(states, 0.1, self.training), padding, first, end)


def load_network(checkpoint: Path | None) -> Network:
    """As it was saved, pruned or not; or else fresh from the encoder."""
    network = Network(len(RELATIONS))
    if checkpoint:
        saved = torch.load(checkpoint)
        for name, parameter in network.named_parameters():
            parameter.data = saved[name]
    return network
