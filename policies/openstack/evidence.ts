export const providerSource = (resource: string): string =>
  `https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_lb_${resource}_v2.go`;

export const octaviaSource = (path: string): string =>
  `https://github.com/openstack/octavia/blob/master/octavia/${path}`;

export const sdkDocs = (resource: string): string =>
  `https://www.pulumi.com/registry/packages/openstack/api-docs/loadbalancer/${resource}/`;

export const apiType = (resource: string): string => octaviaSource(`api/v2/types/${resource}.py`);

export const apiController = (resource: string): string => octaviaSource(`api/v2/controllers/${resource}.py`);

export const VALIDATORS = octaviaSource("common/validate.py");

export const CONSTANTS = octaviaSource("common/constants.py");

export const HAPROXY_TEMPLATE = octaviaSource("common/jinja/haproxy/combined_listeners/templates/macros.j2");
