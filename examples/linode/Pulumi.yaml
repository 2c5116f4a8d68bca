name: lbguard-linode
description: A load balancer on Linode, with mistakes for LBGuard to find.
runtime: nodejs
