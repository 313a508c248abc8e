std_msgs/Header header
AprilTagDetection[] detections
================================================================================
MSG: apriltag_msgs/AprilTagDetection
string family
int32 id
int32 hamming
float32 goodness
float32 decision_margin
float64[2] centre
float64[8] corners
float64[9] homography
