"""RKO-LIO, the only peer that uses the IMU."""

from collections.abc import Iterator

from rko_lio import rko_lio_pybind as native
from rko_lio.config import LIOConfig

from benchmark.peers.feed import Array, Feed, ImuSample
from benchmark.peers.settings import Parameters
from benchmark.peers.stopwatch import Stopwatch


def track(
    feed: Feed, parameters: Parameters, threads: int, watch: Stopwatch
) -> Iterator[tuple[int, Array]]:
    estimator = native._LIO(LIOConfig(max_num_threads=threads, **parameters).to_pybind())
    for message in feed.messages:
        if isinstance(message, ImuSample):
            # Not timed: the call from Python would cost more than the work.
            estimator.add_imu_measurement(
                feed.base_from_imu, message.acceleration, message.angular_velocity, message.time
            )
            continue
        points = native._Vector3sVector(message.points)
        times = native._VectorInt64(message.times)
        try:
            with watch.running():
                estimator.register_scan(
                    feed.base_from_lidar, points, times, message.start, message.end
                )
        except native.InputError:
            # Its own pipeline also carries on with the next scan.
            continue
        except native.RegistrationError:
            # Its own pipeline ends here. What it tracked is scored, and the coverage shows it.
            return
        yield message.end, estimator.pose()
