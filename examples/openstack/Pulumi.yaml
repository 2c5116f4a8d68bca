name: lbguard-openstack
description: A load balancer on OpenStack, with mistakes for LBGuard to find.
runtime: nodejs
