"""What Octavia would ask of other services and of its operator. Whatever a request names exists and fits."""
import datetime
import uuid

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from octavia.certificates.common.local import LocalCert
from octavia.certificates.manager import barbican
from octavia.network import data_models
from octavia.network.drivers.noop_driver.driver import NoopManager


def replace_barbican():
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "example.com")])
    now = datetime.datetime.utcnow()
    later = now + datetime.timedelta(days=1)
    pem = serialization.Encoding.PEM
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, later).sign(key, hashes.SHA256())
    revocations = x509.CertificateRevocationListBuilder(name, now, later).sign(key, hashes.SHA256())
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())

    class Secrets:
        def set_acls(self, *args, **kwargs):
            pass

        def get_cert(self, *args, **kwargs):
            return LocalCert(certificate.public_bytes(pem), private)

        def get_secret(self, *args, **kwargs):
            # The API picks the PEM block that it needs, so one secret serves as CA and as revocation list.
            return (certificate.public_bytes(pem) + revocations.public_bytes(pem)).decode()

    barbican.BarbicanCertManager = Secrets


def id_in(load_balancer, field):
    """The id that the API will look up: it respells a UUID first, and refuses anything else."""
    try:
        return str(uuid.UUID(str(load_balancer.get(field))))
    except ValueError:
        return str(uuid.uuid4())


def provide_network(load_balancer):
    """Makes Neutron hold one network, subnet and port that agree with this request."""
    network_id = id_in(load_balancer, "vip_network_id")
    subnet_id = id_in(load_balancer, "vip_subnet_id")
    address = str(load_balancer.get("vip_address", "198.51.100.1"))
    version, cidr = (6, "::/0") if ":" in address else (4, "0.0.0.0/0")
    fixed_ips = [data_models.FixedIP(subnet_id=subnet_id, ip_address=address)]
    NoopManager.get_network = lambda _, id: data_models.Network(id=id, subnets=[subnet_id], port_security_enabled=True)
    NoopManager.get_subnet = lambda _, id: data_models.Subnet(
        id=id, network_id=network_id, cidr=cidr, ip_version=version
    )
    NoopManager.get_port = lambda _, id: data_models.Port(id=id, network_id=network_id, fixed_ips=fixed_ips)


def provide_flavor_and_zone(load_balancer, database):
    provider = load_balancer.get("provider", "noop_driver")
    for table, key, value in (
        ("flavor", "id", id_in(load_balancer, "flavor_id")),
        ("availability_zone", "name", load_balancer.get("availability_zone")),
    ):
        if value:
            profile = str(uuid.uuid4())
            database.execute(
                f"INSERT INTO {table}_profile (id, provider_name, {table}_data) VALUES (?, ?, '{{}}')",
                (profile, provider),
            )
            database.execute(
                f"INSERT OR IGNORE INTO {table} ({key}, enabled, {table}_profile_id) VALUES (?, 1, ?)",
                (value, profile),
            )
