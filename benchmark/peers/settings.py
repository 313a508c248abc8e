"""Each peer's setting for each scene, as changes to its defaults. docs/benchmark.md gives the reasons."""

from typing import Any

Parameters = dict[str, Any]

KISS: dict[str, Parameters] = {
    "polytunnel": {"max_range": 150.0},
    "street": {"min_range": 5.0},
    "campus": {"max_range": 50.0},
}

FOR_SCENE: dict[str, dict[str, Parameters]] = {
    "rko-lio": {
        "polytunnel": {"voxel_size": 0.5},
        "street": {"max_correspondence_distance": 2.0},
        "campus": {"max_correspondence_distance": 2.0, "double_downsample": False},
    },
    "kiss-icp": KISS,
    "kiss-slam": KISS,
    "small-gicp": {
        "polytunnel": {"sampling": 0.15, "voxel_size": 0.5},
        "street": {"sampling": 0.5},
        "campus": {"voxel_size": 2.0},
    },
    "genz-icp": {
        "polytunnel": {"preset": "outdoor"},
        "street": {"preset": "kitti"},
        "campus": {"preset": "outdoor"},
    },
}
