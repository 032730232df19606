"""The OpenVINO runtime. Only `runtime` and `messages` run in the caller's process."""
