package headland.core.registration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class VoxelTableTest {
  @Test
  void agreesWithHashMapThroughGrowthAndRenumbering() {
    SplittableRandom random = new SplittableRandom(1);
    VoxelTable table = new VoxelTable();
    Map<List<Integer>, Integer> oracle = new HashMap<>();
    for (int i = 0; i < 50_000; i++) {
      List<Integer> voxel = random.ints(3, -20, 20).boxed().toList();
      oracle.putIfAbsent(voxel, oracle.size() + 1);
      assertThat(table.add(key(voxel))).isEqualTo(oracle.get(voxel));
    }

    int[] numbers = new int[table.size() + 1];
    for (int number = 2; number < numbers.length; number += 2) {
      numbers[number] = number / 2;
    }
    table.renumber(numbers);

    long[] keys = oracle.keySet().stream().mapToLong(VoxelTableTest::key).toArray();
    int[] found = new int[keys.length];
    table.find(keys, keys.length, found);
    assertThat(found).isEqualTo(oracle.values().stream().mapToInt(old -> numbers[old]).toArray());
    assertThat(table.size()).isEqualTo(oracle.size() / 2);
  }

  private static long key(List<Integer> voxel) {
    return VoxelTable.key(voxel.get(0), voxel.get(1), voxel.get(2));
  }
}
