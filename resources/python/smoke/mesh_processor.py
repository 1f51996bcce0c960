"""Lets a triangle's bare corner take the colour of the other two. The package has no GPU code."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import numpy as np
    from mesh_processor import meshVerticeInpaint

    texture = np.full((2, 2, 3), 0.5, dtype=np.float32)
    known = np.full((2, 2), 255, dtype=np.uint8)
    texture[0, 0] = known[0, 0] = 0
    vertices = np.eye(3, dtype=np.float32)
    # The last corner lies on the texture's first pixel.
    corners = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float32)
    triangles = np.array([[0, 1, 2]], dtype=np.int32)
    filled, _ = meshVerticeInpaint(texture, known, vertices, corners, triangles, triangles)
    np.testing.assert_allclose(filled, 0.5, rtol=1e-5)
    return {}
