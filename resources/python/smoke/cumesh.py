"""Compares CuMesh's face normals with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from cumesh import CuMesh

    torch.manual_seed(0)
    vertices = torch.randn(90, 3, device="cuda")
    mesh = CuMesh()
    mesh.init(vertices, torch.arange(90, device="cuda", dtype=torch.int32).view(30, 3))
    mesh.compute_face_normals()
    a, b, c = vertices.view(30, 3, 3).unbind(1)
    expected = torch.nn.functional.normalize(torch.linalg.cross(b - a, c - a))
    torch.testing.assert_close(mesh.read_face_normals(), expected, atol=1e-3, rtol=0)
    return {}
