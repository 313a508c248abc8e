"""Prints evo's pair count and RMSEs, as JSON, for: REFERENCE ESTIMATE ALIGNMENT DELTA."""

import json
import sys

from evo.core import metrics, sync
from evo.core.units import Unit
from evo.tools import file_interface

RELATIONS = {
    "rmse": metrics.PoseRelation.translation_part,
    "rotation_degrees": metrics.PoseRelation.rotation_angle_deg,
}


def figures(
    reference_file: str, estimate_file: str, alignment: str, delta: str
) -> dict[str, float]:
    read_reference = (
        file_interface.read_euroc_csv_trajectory
        if reference_file.endswith(".csv")
        else file_interface.read_tum_trajectory_file
    )
    reference, estimate = sync.associate_trajectories(
        read_reference(reference_file), file_interface.read_tum_trajectory_file(estimate_file)
    )
    if alignment == "origin":
        estimate.align_origin(reference)
    elif alignment != "none":
        estimate.align(reference, correct_scale=alignment == "sim3")
    result: dict[str, float] = {"pairs": reference.num_poses}
    for name, relation in RELATIONS.items():
        relative = metrics.RPE(relation, float(delta), Unit.meters, pairs_from_reference=True)
        for kind, metric in (("ate", metrics.APE(relation)), ("rpe", relative)):
            metric.process_data((reference, estimate))
            result[f"{kind}.{name}"] = metric.get_statistic(metrics.StatisticsType.rmse)
    return result


if __name__ == "__main__":
    print(json.dumps(figures(*sys.argv[1:])))
