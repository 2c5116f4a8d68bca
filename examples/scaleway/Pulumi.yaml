name: lbguard-scaleway
description: A load balancer on Scaleway, with mistakes for LBGuard to find.
runtime: nodejs
