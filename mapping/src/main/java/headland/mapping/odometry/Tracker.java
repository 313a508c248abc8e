package headland.mapping.odometry;

import static headland.mapping.odometry.State.*;

import headland.core.concurrent.Workers;
import headland.core.geometry.*;
import headland.core.kernel.Kernels;
import headland.core.registration.*;
import headland.core.time.Nanos;
import java.util.*;
import org.ejml.data.DMatrixRMaj;

final class Tracker {
  static final double POOR = 0.8, SLK = 2f, WH = 0.05f;
  final Mounting mounting;
  final SignalLog imu, wheels;
  final Registration registration;
  final PoseSearch search;
  final Workers workers;
  final InertialModel inertial;
  final SteadyModel steady = new SteadyModel();
  SurfelMap map;
  Filter filter;
  double travelled, usualFit = -1, errM = 0.05, errR = 0.01;
  Pose last, lastStep = Pose.IDENTITY, inserted;
  int scans;

  Tracker(Mounting mounting, SignalLog imu, SignalLog wheels, Workers workers) {
    this.mounting = mounting;
    this.imu = imu;
    this.wheels = wheels;
    this.workers = workers;
    registration = new Registration(Kernels.fastest(), workers);
    search = new PoseSearch(registration);
    inertial = new InertialModel(imu);
  }

  MotionModel model(long from, long to) {
    return imu.covers(from, to, 100_000_000) ? inertial : steady;
  }

  TrackedScan start(SlicedScan first, SlicedScan second) {
    Pose bodyFromImu = mounting.bodyFromImu().orElse(mounting.bodyFromLidar());
    MotionModel model = model(first.time(), second.time());
    Pose worldFromImu = bodyFromImu;
    if (model == inertial) {
      Vec3 up =
          bodyFromImu
              .rotation()
              .apply(imu.mean(first.time() - 100_000_000, second.time()).linear());
      worldFromImu = new Pose(Rotation.between(up, Vec3.Z), Vec3.ZERO).times(bodyFromImu);
    }
    Sensors sensors =
        new Sensors(
            bodyFromImu.inverse().times(mounting.bodyFromLidar()),
            0,
            Vec3.ZERO,
            Vec3.ZERO,
            new Vec3(0, 0, -9.81),
            1);
    State state =
        new State(new Motion(first.time(), worldFromImu, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO), sensors);
    map = new SurfelMap(workers);
    Pose origin = state.worldFromLidar();
    map.insert(new Sweep(first, state, model).deskewed(), origin, 0);
    State next = model.step(state, second.time());
    double t = Nanos.toSeconds(second.time() - first.time());
    ScanSample points = new Sweep(second, next, model).deskewed();
    Pose guess = new Pose(next.worldFromLidar().rotation(), origin.translation());
    PoseSearch.Found found = search.refine(map, points, guess);
    for (double d = 1; d <= 3; d++) {
      List<Pose> starts = new ArrayList<>();
      for (Vec3 v : List.of(Vec3.X, Vec3.Y, Vec3.X.times(-1), Vec3.Y.times(-1)))
        starts.add(guess.times(new Pose(Rotation.IDENTITY, v.times(d))));
      PoseSearch.Found other = search.best(map, points, starts);
      if (other.fit() > 1.05 * found.fit()) found = other;
    }
    Pose arrived = found.worldFromSensor().times(sensors.imuFromLidar().inverse());
    Vec3 velocity = arrived.translation().minus(worldFromImu.translation()).times(1 / t);
    Vec3 rate = arrived.rotation().times(worldFromImu.rotation().inverse()).log().times(1 / t);
    filter =
        new Filter(state.with(new Motion(first.time(), worldFromImu, velocity, rate, Vec3.ZERO)));
    filter.addNoise(VELOCITY, 0.25);
    filter.addNoise(TURN_RATE, 0.01);
    filter.addNoise(GYRO_BIAS, 1e-4);
    filter.addNoise(ACCEL_BIAS, 0.01);
    filter.covariance.set(GRAVITY, GRAVITY, 1);
    filter.covariance.set(GRAVITY + 1, GRAVITY + 1, 1);
    filter.covariance.set(GRAVITY + 2, GRAVITY + 2, 1e-3);
    double mount = Math.pow(0.01f, 2);
    filter.addNoise(MOUNT, mount);
    // The LiDAR defines the world, so an error of the mount is an opposite error of the IMU's
    // attitude.
    filter.addNoise(ATTITUDE, mount);
    Blocks.add(filter.covariance, ATTITUDE, MOUNT, worldFromImu.rotation().matrix().times(-mount));
    Blocks.add(
        filter.covariance,
        MOUNT,
        ATTITUDE,
        worldFromImu.rotation().matrix().transpose().times(-mount));
    filter.covariance.set(CLOCK, CLOCK, Math.pow(0.01f, 2));
    filter.addNoise(POSITION, 1e-4);
    filter.covariance.set(WHEEL_SCALE, WHEEL_SCALE, 0.0025);
    map = new SurfelMap(workers);
    Sweep sweep = new Sweep(first, filter.state, model);
    last = inserted = origin;
    return finish(first, sweep, new ScanQuality(ScanQuality.Status.GOOD, 1, Vec3.X, 0));
  }

  TrackedScan track(SlicedScan scan) {
    long time = scan.time() + Nanos.ofSeconds(filter.state.sensors().clockOffset());
    MotionModel model = model(filter.state.motion().time(), time);
    model.predict(filter, time);
    Sweep predicted = new Sweep(scan, filter.state, model);
    ScanSample points = predicted.deskewed();
    PosePrior prior = predicted.prior(filter);
    int n = model.seenErrors().length;
    Slack slack = new Slack(SLK * errM, SLK * errR);
    Alignment alignment = registration.align(map, points, prior, new DMatrixRMaj(n, 1), slack, 1);
    double before = alignment.fit();
    if (alignment.fit() < POOR * usualFit) {
      List<Pose> starts =
          new ArrayList<>(List.of(prior.worldFromSensor(), last, last.times(lastStep)));
      starts.addAll(
          PoseSearch.around(
              new Pose(last.rotation(), last.times(lastStep).translation()), 1, 0.35));
      Pose found = search.best(map, points, starts).worldFromSensor();
      DMatrixRMaj start = new DMatrixRMaj(n, 1);
      Blocks.addColumn(
          start,
          ATTITUDE,
          0,
          found.rotation().times(prior.worldFromSensor().rotation().inverse()).log());
      Blocks.addColumn(
          start, POSITION, 0, found.translation().minus(prior.worldFromSensor().translation()));
      Alignment other = registration.align(map, points, prior, start, Slack.NONE, 1);
      if (other.fit() > alignment.fit() * 1.02) alignment = other;
    }
    filter.update(model.seenErrors(), alignment.information(), alignment.evidence());
    Sweep sweep = new Sweep(scan, filter.state, model);
    Pose error = prior.worldFromSensor().inverse().times(sweep.worldFromLidar());
    errM += 0.1 * (error.translation().norm() - errM);
    errR += 0.1 * (error.rotation().angle() - errR);
    PrincipalAxes axes = PrincipalAxes.of(alignment.stableInformation());
    double sigma = 1 / Math.sqrt(Math.max(axes.values().x(), 1e-4));
    ScanQuality.Status status =
        alignment.fit() < 0.6 * usualFit
            ? ScanQuality.Status.DOUBTFUL
            : sigma > 0.03 ? ScanQuality.Status.WEAK : ScanQuality.Status.GOOD;
    usualFit = usualFit < 0 ? alignment.fit() : usualFit + 0.2 * (alignment.fit() - usualFit);
    return finish(scan, sweep, new ScanQuality(status, alignment.fit(), axes.axes().row0(), sigma));
  }

  TrackedScan finish(SlicedScan scan, Sweep sweep, ScanQuality quality) {
    Pose pose = sweep.worldFromLidar();
    lastStep = last.inverse().times(pose);
    last = pose;
    ScanSample points = sweep.deskewed();
    Pose moved = inserted.inverse().times(pose);
    if (scans++ < 10 || moved.translation().norm() + 5 * moved.rotation().angle() > 0.03f) {
      travelled += moved.translation().norm();
      inserted = pose;
      map.insert(points, pose, travelled);
    }
    return new TrackedScan(
        scan.time(),
        pose.times(mounting.bodyFromLidar().inverse()),
        points.points().transformed(mounting.bodyFromLidar()),
        quality);
  }
}
