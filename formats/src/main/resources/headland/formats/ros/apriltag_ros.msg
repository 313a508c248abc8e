std_msgs/Header header
AprilTagDetection[] detections
================================================================================
MSG: apriltag_ros/AprilTagDetection
int32[] id
float64[] size
geometry_msgs/PoseWithCovarianceStamped pose
================================================================================
MSG: geometry_msgs/PoseWithCovarianceStamped
std_msgs/Header header
float64[7] pose
float64[36] covariance
