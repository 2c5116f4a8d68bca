name: lbguard-gcp
description: A load balancer on Google Cloud, with mistakes for LBGuard to find.
runtime: nodejs
