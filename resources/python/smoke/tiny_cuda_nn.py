"""Trains a small hash-grid network with tiny-cuda-nn, and requires its loss to fall."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch

    # isort: split
    import tinycudann as tcnn

    torch.manual_seed(0)
    encoding = {"otype": "HashGrid", "n_levels": 4, "log2_hashmap_size": 12, "base_resolution": 4}
    # CutlassMLP runs on the weak cards too.
    network = {"otype": "CutlassMLP", "activation": "ReLU", "n_neurons": 32, "n_hidden_layers": 1}
    model = tcnn.NetworkWithInputEncoding(2, 1, encoding, network)
    points = torch.rand(1024, 2, device="cuda")
    optimiser = torch.optim.Adam(model.parameters(), lr=1e-2, eps=1e-15)
    losses = []
    for _ in range(60):
        loss = ((model(points).float() - points.sum(1, keepdim=True)) ** 2).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(float(loss))
    if not losses[-1] < losses[0] / 2:
        raise AssertionError(f"The loss went from {losses[0]} to {losses[-1]}")
    return {}
