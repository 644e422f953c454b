"""What the view models need from the machine: the disk, threads and the platform."""
