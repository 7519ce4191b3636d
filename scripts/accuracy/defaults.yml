# The built-in policy, with time to spare, so that a busy machine does not change a figure.
limits: { file-seconds: 60, total-seconds: 3600 }
