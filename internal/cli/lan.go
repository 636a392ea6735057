package cli

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"
)

// virtualNetwork matches the interfaces of containers and virtual machines, which phones cannot reach.
var virtualNetwork = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|lxc|lxd|cni|podman)`)

// lanHosts lists where others may reach this machine, the likeliest first. With no network it lists loopback.
func lanHosts(port uint16) []string {
	var likely, unlikely []string
	interfaces, _ := net.Interfaces() // none is the same as no network
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			prefix, err := netip.ParsePrefix(a.String())
			if err != nil || i.Flags&net.FlagRunning == 0 || !prefix.Addr().Is4() || prefix.Addr().IsLoopback() {
				continue
			}
			host := netip.AddrPortFrom(prefix.Addr(), port).String()
			if prefix.Addr().IsPrivate() && i.Flags&net.FlagBroadcast != 0 && !virtualNetwork.MatchString(i.Name) {
				likely = append(likely, host)
			} else {
				unlikely = append(unlikely, host)
			}
		}
	}
	if hosts := slices.Concat(likely, unlikely); len(hosts) > 0 {
		return hosts
	}
	return []string{fmt.Sprintf("127.0.0.1:%d", port)}
}

func announceLAN(w io.Writer, hosts []string) {
	if strings.HasPrefix(hosts[0], "127.") {
		fmt.Fprintln(w, "This machine is on no network. Join a Wi-Fi or start a hotspot, and invitations will carry its address.")
		return
	}
	fmt.Fprintf(w, "On this network: http://%s\n", strings.Join(hosts, " or http://"))
	if code, err := qrcode.New("http://"+hosts[0], qrcode.Low); err == nil {
		fmt.Fprint(w, code.ToSmallString(false))
	}
}
