name: storefront
runtime: nodejs
description: A load balancer whose unit tests run LBGuard.
