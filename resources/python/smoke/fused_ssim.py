"""Compares fused-ssim's value and gradient with SSIM written in plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from fused_ssim import fused_ssim

    torch.manual_seed(0)
    image = torch.rand(1, 3, 64, 64, device="cuda", requires_grad=True)
    target = (image.detach() + 0.2 * torch.rand_like(image)).clamp(0, 1)
    line = torch.exp(-((torch.arange(11, device="cuda", dtype=torch.float64) - 5) ** 2) / (2 * 1.5**2))
    window = (torch.outer(line, line) / line.sum() ** 2).expand(3, 1, 11, 11)

    x, y = image.double(), target.double()
    mean_x, mean_y, xx, yy, xy = (
        torch.nn.functional.conv2d(plane, window, padding=5, groups=3) for plane in (x, y, x * x, y * y, x * y)
    )
    luminance = (2 * mean_x * mean_y + 0.01**2) / (mean_x**2 + mean_y**2 + 0.01**2)
    structure = (2 * (xy - mean_x * mean_y) + 0.03**2) / (xx - mean_x**2 + yy - mean_y**2 + 0.03**2)
    expected = (luminance * structure).mean().float()

    actual = fused_ssim(image, target)
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=0)
    torch.testing.assert_close(
        torch.autograd.grad(actual, image), torch.autograd.grad(expected, image), atol=1e-7, rtol=1e-2
    )
    return {}
