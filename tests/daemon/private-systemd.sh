#!/bin/sh
# Run by test_systemd.py as process 1 of new pid, mount and network namespaces: the machine itself is not changed.
# Usage: private-systemd.sh SCRATCH PYTHON_PREFIX SITE_PACKAGES REPOSITORY PYTHON_NAME
set -eu
[ $$ = 1 ]
cp -a /etc "$1/etc"
mount --bind "$1/etc" /etc
# This Python and checkout stand in for the documented virtual environment, which would take a download.
mkdir -p "$1/opt/spamd-filter/bin" "$1/opt/python" "$1/opt/packages" "$1/opt/source"
mount --bind "$2" "$1/opt/python"
mount --bind "$3" "$1/opt/packages"
mount --bind "$4" "$1/opt/source"
cat > "$1/opt/spamd-filter/bin/spamd" <<LAUNCHER
#!/bin/sh
LD_LIBRARY_PATH=/opt/python/lib PYTHONPATH=/opt/source:/opt/packages exec /opt/python/bin/$5 -B -P -S -m spamd "\$@"
LAUNCHER
chmod 755 "$1/opt/spamd-filter/bin/spamd"
mount --rbind "$1/opt" /opt
for folder in /run /sys/fs/cgroup /var/lib /var/log /usr/local/bin; do mount -t tmpfs -o mode=755 tmpfs $folder; done
mount --make-shared /run  # as under a system manager; credentials are mounted from another namespace
mount --bind -o ro /proc/sys /proc/sys
ip link set lo up
mkdir -p /run/systemd/system /run/none /run/units/spamd-filter.service.d
# Control groups are plain files here, so systemd cannot see when one is empty.
for group in . init.scope app.slice app.slice/spamd-filter.service; do
    mkdir -p /sys/fs/cgroup/systemd/$group
    : > /sys/fs/cgroup/systemd/$group/cgroup.procs
done
echo '[Unit]' > /run/units/default.target
cat > /run/units/spamd-filter.service.d/test.conf <<'UNIT'
[Unit]
DefaultDependencies=no
[Service]
KillMode=process
WatchdogSec=3
StandardOutput=append:/run/log
UNIT
# Only our unit is loaded. A user's manager keeps state under the XDG folders.
rm -rf /etc/systemd/system/* /etc/spamd-filter
export HOME=/run XDG_RUNTIME_DIR=/run XDG_CONFIG_HOME=/var/lib XDG_STATE_HOME=/var/lib
export SYSTEMD_UNIT_PATH=/run/units:/etc/systemd/system
export SYSTEMD_GENERATOR_PATH=/run/none SYSTEMD_ENVIRONMENT_GENERATOR_PATH=/run/none
/lib/systemd/systemd --user --log-target=console &
wait
