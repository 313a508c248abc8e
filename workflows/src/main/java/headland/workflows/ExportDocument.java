package headland.workflows;

import headland.core.recording.Topic;
import headland.formats.kitti.KittiCamera;
import headland.workflows.ExportResult.Contents;
import headland.workflows.ExportResult.Part;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An export under the keys of {@code run.json}, on which outside scripts rely. */
record ExportDocument(Contents contents, ExportSettings settings, List<KittiCamera> cameras) {
  Map<String, @Nullable Object> keys() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("recording", contents.recording());
    keys.put("frames", contents.frames());
    keys.put("topics", contents.parts().stream().map(this::part).toList());
    keys.put("undecoded", contents.undecoded().stream().map(Topic::name).toList());
    keys.put("poses", contents.poses().orElse(null));
    keys.put("seconds", Map.of("total", contents.seconds()));
    keys.put("warnings", contents.warnings());
    keys.put("settings", settingsUsed());
    return keys;
  }

  private Map<String, Object> part(Part part) {
    Topic topic = part.exported().topic();
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("topic", topic.name());
    keys.put("type", topic.type());
    keys.put("kind", TopicSelection.kind(topic));
    keys.put("frame", topic.frame());
    keys.put("path", part.exported().path());
    keys.put("messages", part.messages());
    keys.put("used", part.used());
    if (part.exported().hasFiles()) {
      keys.put("worst_offset", part.worstOffset());
    }
    if (topic.sensor() == Topic.Sensor.CAMERA) {
      keys.put("distortion_model", cameras.get(part.exported().number()).distortionModel());
    }
    return keys;
  }

  /** Under the names of the command's options. */
  private Map<String, @Nullable Object> settingsUsed() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("topics", settings.topics());
    keys.put("sync_to", contents.lead().map(Topic::name).orElse(null));
    keys.put("rig", settings.rig().orElse(null));
    keys.put("from", settings.window().fromSeconds());
    keys.put("to", settings.window().toSeconds());
    keys.put("scan_format", settings.scanFormat().extension());
    keys.put("deskew", settings.deskew());
    keys.put("threads", settings.threads());
    return keys;
  }
}
