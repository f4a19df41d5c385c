/* From a picture's greys to walls and terrain. Each function makes the map, and notes how. */
#ifndef FORMATS_OCCUPANCY_H
#define FORMATS_OCCUPANCY_H

#include "formats/image.h"
#include "formats/loader.h"
#include "formats/ros.h"

tacpath_status map_from_picture(loader *job, const image *picture);
tacpath_status map_from_ros_image(loader *job, const image *picture, const ros_settings *settings);

#endif
