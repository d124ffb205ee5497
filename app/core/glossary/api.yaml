api-token:
  title: API token
  meaning: >-
    A key with which a script or a pipeline reads one workspace's runs, and starts new ones. It can never do more than
    its maker can, and it ends when they leave.

gate:
  title: Gate
  meaning: >-
    Whether a release may go ahead. A run passes it when its report gives a grade, the pass mark is met and no
    critical scenario failed.
