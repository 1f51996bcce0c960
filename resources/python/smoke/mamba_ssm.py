"""Compares Mamba's selective scan with the package's own version in plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from mamba_ssm.ops.selective_scan_interface import selective_scan_fn, selective_scan_ref

    torch.manual_seed(0)
    signal, steps = torch.randn(2, 16, 64, device="cuda"), 0.5 * torch.rand(2, 16, 64, device="cuda")
    decay = -torch.rand(16, 8, device="cuda")
    into_state, out_of_state = (torch.randn(2, 8, 64, device="cuda") for _ in range(2))
    inputs = (signal, steps, decay, into_state, out_of_state)
    torch.testing.assert_close(selective_scan_fn(*inputs), selective_scan_ref(*inputs), atol=1e-2, rtol=1e-2)
    return {}
