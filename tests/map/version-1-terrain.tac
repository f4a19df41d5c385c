tacpath 1
# A grid of terrain values in version 1. It must open for good: do not edit it.
terrain
#  0  2.5
-0.5  1e2  #
