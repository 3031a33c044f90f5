#!/bin/bash
# Turns a Debian root into card.img, a stand-in for a card freshly flashed with Raspberry Pi OS Lite, and
# leaves its kernel beside it. Usage, under fakeroot: card.sh ROOT_TAR GUEST_FILES pc|pi
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
guest=$2 board=$3
mkdir -p root initrd/{dev,proc,root} boot
tar -xf "$1" -C root

if [[ $board == pi ]]; then
    for package in root/export/{linux-,u-boot-rpi}*.deb; do
        dpkg-deb --extract "$package" unpacked
    done
    cp -a unpacked/usr/lib/modules root/usr/lib/
    cp unpacked/usr/lib/modules/*/vmlinuz .
    cp unpacked/usr/lib/u-boot/rpi_3/u-boot.bin .
    cp "$(find unpacked -name bcm2837-rpi-zero-2-w.dtb -print -quit)" board.dtb
    depmod --basedir root "$(ls root/usr/lib/modules)"
    # Which of the board's two card readers gets the first number varies.
    disk='/dev/mmcblk?p' bootfs=LABEL=bootfs rootfs=LABEL=rootfs drivers=(bcm2835 sdhci-iproc mmc_block)
else
    mv root/export/vmlinuz .
    disk=/dev/vda bootfs=/dev/vda1 rootfs=/dev/vda2 drivers=(virtio_pci virtio_blk virtio_gpu crc32c_generic)
    printf '[global]\nno-index = true\nfind-links = /mnt/host/wheels\n' >root/etc/pip.conf
    echo 'host /mnt/host 9p ro,trans=virtio,msize=512000,x-systemd.automount 0 0' >root/etc/fstab
fi
rm -rf root/export unpacked

# Under emulation every second counts. So the initial RAM disk only mounts the root, and the guest does not
# start what a Pi would not have or the game cannot notice.
cp root/usr/bin/busybox initrd/ 2>/dev/null || cp root/bin/busybox initrd/
{
    echo '#!/busybox sh'
    modprobe --dirname root -S "$(ls root/usr/lib/modules)" -a --show-depends "${drivers[@]}" ext4 |
        awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
        name=$(basename "$module" .xz)
        xz -dcf "$module" >"initrd/$name"
        echo "/busybox insmod /$name"
    done
    echo "/busybox mount -t devtmpfs dev /dev; until [ -b ${disk}2 ]; do /busybox sleep 0.1; done"
    echo "/busybox mount -t ext4 -o ro ${disk}2 /root"
    echo '/busybox mount -t proc proc /proc'
    # shellcheck disable=SC2016
    echo 'for word in $(/busybox cat /proc/cmdline); do case $word in init=*) init=${word#*=} ;; esac; done'
    # shellcheck disable=SC2016
    echo 'exec /busybox switch_root /root ${init:-/sbin/init}'
} >initrd/init
chmod +x initrd/init
(cd initrd && find . | cpio --quiet -o -H newc) >initrd.img
printf 'blacklist %s\n' ata_generic ata_piix floppy i2c_piix4 pcspkr psmouse serio_raw \
    sha1_ssse3 sha256_ssse3 sha512_ssse3 vc4 brcmfmac hci_uart dwc2 lpc_ich qemu_fw_cfg \
    >root/etc/modprobe.d/box.conf
systemctl --quiet --root root mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer \
    e2scrub_all.timer fstrim.timer e2scrub_reap.service dev-hugepages.mount dev-mqueue.mount \
    sys-kernel-{debug,tracing}.mount modprobe@{dm_mod,efi_pstore,fuse,loop}.service systemd-binfmt.service \
    systemd-pstore.service systemd-update-utmp.service serial-getty@ttyS0.service \
    {console,keyboard}-setup.service ldconfig.service systemd-hwdb-update.service \
    systemd-journal-catalog-update.service systemd-update-done.service systemd-random-seed.service \
    systemd-journald-dev-log.socket systemd-udev-load-credentials.service systemd-sysctl.service \
    systemd-sysusers.service getty-static.service systemd-networkd{,-wait-online}.service systemd-networkd.socket
find root/usr/lib/systemd/system-generators -type f ! -name '*-fstab-*' ! -name '*-run-*' ! -name '*-debug-*' \
    ! -name 'cloud-init-*' -delete
mkdir -p root/etc/systemd/{system.conf.d,system/systemd-udev-trigger.service.d}
printf '[Service]\nExecStart=\nExecStart=udevadm trigger --action=add %s\n' \
    "$(printf -- '--subsystem-nomatch=%s ' acpi cpu memory tty vc)" \
    >root/etc/systemd/system/systemd-udev-trigger.service.d/box.conf
# The agent presses the buttons. If it had to wait for the game, a tap would become a hold.
for agent in qemu-guest-agent serial-agent; do
    mkdir -p root/etc/systemd/system/$agent.service.d
    printf '[Service]\nCPUSchedulingPolicy=fifo\nCPUSchedulingPriority=1\nCPUSchedulingResetOnFork=yes\n' \
        >root/etc/systemd/system/$agent.service.d/box.conf
done
printf '[Manager]\nDefaultTimeoutStartSec=600\n' >root/etc/systemd/system.conf.d/box.conf

# As on a real card, the first boot is systemd's first too, and cloud-init's second stage waits for the network.
echo uninitialized >root/etc/machine-id
rm -f root/var/lib/dbus/machine-id
# Raspberry Pi OS comes with a language and a time zone. Without them, systemd would stop to ask.
echo LANG=C.UTF-8 >root/etc/locale.conf
ln -sf ../locale.conf root/etc/default/locale
ln -sf /usr/share/zoneinfo/Etc/UTC root/etc/localtime
echo KEYMAP=us >>root/etc/default/keyboard
if [[ -x root/usr/bin/cloud-init ]]; then
    sed -i -e '/^DefaultDependencies=no/d' -e 's/^Before=sysinit.target/After=NetworkManager-wait-online.service/' \
        root/usr/lib/systemd/system/cloud-init-network.service
    printf '#cloud-config\n' >boot/user-data
    printf 'dsmode: local\ninstance-id: stock\n' >boot/meta-data
fi
echo box >root/etc/hostname
echo '127.0.0.1 localhost box' >root/etc/hosts
mkdir -p root/{boot/firmware,mnt/host,usr/local/lib/box,etc/cloud/cloud.cfg.d}
cat >>root/etc/fstab <<END
$rootfs / ext4 defaults,noatime 0 1
$bootfs /boot/firmware vfat defaults,x-systemd.device-timeout=600 0 2
END

cp "$guest"/*.sh root/usr/local/lib/box/
chmod 755 root/usr/local/lib/box/*
cp "$guest"/*.service root/etc/systemd/system/
systemctl --quiet --root root enable gpio-sim.service userconfig.service
systemctl --quiet --root root disable getty@tty1.service
if [[ $board == pi ]]; then
    systemctl --quiet --root root enable serial-agent.service
    # The emulated board's own pins have no edges, so the game must find the simulator's.
    echo 'SUBSYSTEM=="gpio", KERNELS=="*.gpio", GROUP="root"' >root/etc/udev/rules.d/99-box.rules
else
    rm root/etc/systemd/system/serial-agent.service
    printf '%s\n' button evdev uinput >root/etc/modules-load.d/box.conf
fi
printf '%s\n' 'datasource_list: [NoCloud]' 'datasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}' \
    'network: {config: disabled}' 'growpart: {mode: "off"}' 'resize_rootfs: false' 'users: []' \
    'ssh_genkeytypes: []' 'apt: {preserve_sources_list: true}' 'locale: false' \
    >root/etc/cloud/cloud.cfg.d/99-box.cfg

# What `ratscrew card` looks at. This config.txt ends in a section for one model.
printf 'dtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n' >boot/config.txt
echo "console=tty1 root=$rootfs rootfstype=ext4 fsck.repair=yes rootwait" >boot/cmdline.txt
printf 'Raspberry Pi reference 2025-05-13\nGenerated using pi-gen, stage2\n' >boot/issue.txt
touch boot/{kernel8.img,initramfs8}
if [[ $board == pi ]]; then
    # QEMU has loaded the kernel and the RAM disk, and put the command line in the device tree.
    printf "booti 0x10000000 0x15000000:%x \${fdt_addr}\n" "$(stat -c %s initrd.img)" >boot.txt
    mkimage -A arm64 -T script -C none -d boot.txt boot/boot.scr
fi

truncate --size 4G card.img
printf '%s\n' 'start=8MiB, size=512MiB, type=c' 'start=520MiB, type=83' | sfdisk --quiet card.img
mkfs.vfat -F 32 -n bootfs --offset $((8 * 2048)) card.img $((512 * 1024))
mcopy -i card.img@@8M boot/* ::
mke2fs -q -t ext4 -L rootfs -d root -E offset=$((520 << 20)),nodiscard,lazy_itable_init=0 card.img 3500M
rm -r root initrd boot
