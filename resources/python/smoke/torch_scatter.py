"""Compares torch-scatter's maxima and segment sums with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from torch_scatter import scatter_max, segment_csr

    torch.manual_seed(0)
    values = torch.randn(8, 32, device="cuda")
    groups = torch.arange(8, device="cuda").repeat_interleave(32)
    # Its scatter_sum would only call torch.
    torch.testing.assert_close(scatter_max(values.flatten(), groups)[0], values.amax(1))
    starts = torch.arange(0, 257, 32, device="cuda")
    torch.testing.assert_close(segment_csr(values.flatten(), starts), values.sum(1), atol=1e-4, rtol=0)
    return {}
