package headland.core.geometry;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.svd.SvdImplicitQrDecompose_DDRM;

/** Solves the orthogonal Procrustes problem. */
public final class NearestRotation {
  private NearestRotation() {}

  /** The rotation whose matrix is closest to {@code m}; never a reflection. */
  public static Rotation to(Mat3 m) {
    DMatrixRMaj dense = new DMatrixRMaj(3, 3);
    for (int i = 0; i < 9; i++) {
      dense.set(i, m.get(i / 3, i % 3));
    }
    var svd = new SvdImplicitQrDecompose_DDRM(false, true, true, false);
    if (!svd.decompose(dense)) {
      throw new IllegalStateException("No singular values for " + m);
    }
    Mat3 u = matrix(svd.getU(null, false));
    Mat3 v = matrix(svd.getV(null, false));
    double[] s = svd.getSingularValues();
    int least = s[0] <= s[1] && s[0] <= s[2] ? 0 : s[1] <= s[2] ? 1 : 2;
    Mat3 best = u.times(v.transpose());
    Mat3 flip = Mat3.outer(u.column(least), v.column(least)).times(2);
    return Rotation.fromMatrix(best.determinant() > 0 ? best : best.minus(flip));
  }

  private static Mat3 matrix(DMatrixRMaj m) {
    return new Mat3(Vec3.of(m.data, 0), Vec3.of(m.data, 3), Vec3.of(m.data, 6));
  }
}
