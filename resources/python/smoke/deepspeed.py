"""Compares three steps of DeepSpeed's fused Adam with torch's AdamW."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from deepspeed.ops.adam import FusedAdam

    torch.manual_seed(0)
    start = torch.randn(1000, device="cuda")
    results = []
    for kind in (FusedAdam, torch.optim.AdamW):
        weights = start.clone().requires_grad_()
        optimizer = kind([weights], lr=0.01, weight_decay=0.1)
        for _ in range(3):
            weights.grad = weights.detach().cos()
            optimizer.step()
        results.append(weights.detach())
    torch.testing.assert_close(*results, atol=1e-4, rtol=0)
    return {}
