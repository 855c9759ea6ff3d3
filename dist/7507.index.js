export const id = 7507;
export const ids = [7507];
export const modules = {

/***/ 7507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  enclose: () => (/* binding */ enclose)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/workspace.js
var workspace = __webpack_require__(96513);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ../../node_modules/@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js
var domain_pattern = __webpack_require__(40311);
// EXTERNAL MODULE: ../../node_modules/@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js + 13 modules
var http_proxy = __webpack_require__(44865);
// EXTERNAL MODULE: ../../node_modules/@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js
var parent_proxy = __webpack_require__(44490);
// EXTERNAL MODULE: ../../node_modules/@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js
var resolved_address_guard = __webpack_require__(72029);
// EXTERNAL MODULE: ./sandbox/boundary.js
var boundary = __webpack_require__(33084);
// EXTERNAL MODULE: ./sandbox/relay.js
var relay = __webpack_require__(51941);
;// CONCATENATED MODULE: ./sandbox/network.js








// The sandbox has a loopback interface and nothing else. Each way out is a socket file that Castle serves.
const REGISTRIES = [
    ...["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com", "jsr.io", "npm.jsr.io", "nodejs.org"],
    ...["pypi.org", "files.pythonhosted.org"],
    ...["proxy.golang.org", "sum.golang.org"],
    ...["index.crates.io", "static.crates.io"],
    ...["repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
    ...["api.nuget.org", "rubygems.org", "index.rubygems.org"],
].map((host) => `${host}:443`);
/** Above the ports that Linux hands out, so it meets no forwarded service or test server. */
const PROXY_PORT = 61080;
async function openNetwork(boundary, folder) {
    const servers = new Map();
    for (const port of [...boundary.ports, ...boundary.allow.flatMap(loopbackPort)]) {
        servers.set(port, (0,relay/* relayTo */.L)({ host: "localhost", port, autoSelectFamily: true }));
    }
    servers.set(PROXY_PORT, proxy(boundary));
    const connections = new Set();
    for (const [port, server] of servers) {
        server.on("connection", (socket) => connections.add(socket.once("close", () => connections.delete(socket))));
        // Commands must not be able to use up Castle's file descriptors.
        server.maxConnections = 512;
        await (0,external_node_events_.once)(server.listen((0,external_node_path_.join)(folder, String(port))).unref(), "listening");
    }
    return {
        ports: [...servers.keys()],
        env: proxyVariables(),
        close() {
            for (const server of servers.values())
                server.close();
            for (const socket of connections)
                socket.destroy();
        },
    };
}
/** Clients skip the proxy for loopback, to reach their own test servers. So an allowed loopback port is forwarded. */
function loopbackPort(host) {
    const port = /^(?:localhost|127\.0\.0\.1):(\d+)$/.exec(host)?.[1];
    return port ? [Number(port)] : [];
}
function proxy({ allow, env }) {
    const invalid = allow.find((host) => !(0,domain_pattern/* isValidAllowedDomainEntry */.dQ)(host));
    if (invalid !== undefined) {
        throw new boundary/* SandboxError */.E(`network.allow has "${invalid}", which is not a host. Write example.com, *.example.com or example.com:8443.`);
    }
    const allowedDomains = [...REGISTRIES, ...allow];
    const guard = (0,resolved_address_guard/* createResolvedAddressGuard */.W8)({ allowedDomains });
    const http = env.http_proxy ?? env.HTTP_PROXY ?? "";
    return (0,http_proxy/* createHttpProxyServer */.y)({
        filter(port, spelling, _socket, _command, explain) {
            const host = (0,parent_proxy/* canonicalizeHost */.pb)(spelling);
            if (host && allowedDomains.some((pattern) => (0,domain_pattern/* matchesDomainPatternWithPort */.RH)(host, port, pattern)))
                return true;
            explain?.("Host is not in Castle's network.allow");
            return false;
        },
        lookupFor: (port) => guard.lookupFor(port),
        // The runner's own proxy is used from out here, so its password never goes inside.
        parentProxy: (0,parent_proxy/* resolveParentProxy */.TZ)({
            http,
            https: env.https_proxy ?? env.HTTPS_PROXY ?? http,
            noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
        }),
    });
}
function proxyVariables() {
    const url = `http://127.0.0.1:${PROXY_PORT}`;
    const direct = "localhost,127.0.0.1,::1";
    const java = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`);
    return {
        http_proxy: url,
        https_proxy: url,
        no_proxy: direct,
        HTTP_PROXY: url,
        HTTPS_PROXY: url,
        NO_PROXY: direct,
        NODE_USE_ENV_PROXY: "1",
        YARN_HTTPS_PROXY: url,
        GRADLE_OPTS: java.join(" "),
        MAVEN_OPTS: `${java.join(" ")} -Daether.connector.http.useSystemProperties=true`,
    };
}

;// CONCATENATED MODULE: ./sandbox/bubblewrap.js






// The file system inside starts empty, so whatever is not named here does not exist there.
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/sys/devices/system/cpu"];
/** /etc also holds keys, mounted secrets and proxy passwords, so it is shown by name. */
const ETC = [
    ...["alternatives", "passwd", "group", "nsswitch.conf", "services", "protocols", "localtime", "timezone"],
    ...["os-release", "debian_version", "lsb-release", "mime.types", "fonts", "terminfo", "locale.alias"],
    ...["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "ca-certificates", "crypto-policies"],
    ...["pki/ca-trust", "pki/java", "pki/tls/certs", "pki/tls/cert.pem", "pki/tls/openssl.cnf"],
    ...["maven/m2.conf", "maven/logging"],
];
const ETC_FAMILIES = /^(ld[.-]|java|python|perl$|php|mono$|dotnet$|R$|chromium|postgresql-common$|ImageMagick)/;
/** Where package managers keep tokens inside an installation. */
const CREDENTIALS = ["etc/npmrc", "etc/gitconfig", ".npmrc", ".netrc", "pip.conf", "credentials", "credentials.toml"];
/** Where the folder that Castle shares with the worker appears inside. */
const DOOR = "/run/castle";
/** Prepares the boundary around a worker. Each start of `command` gives a fresh one. */
async function enclose(boundary, place, toolchain) {
    const door = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "castle-door-"));
    const removeDoor = () => (0,promises_.rm)(door, { recursive: true, force: true });
    try {
        await (0,promises_.mkdir)((0,external_node_path_.join)(door, "dist"));
        await (0,promises_.writeFile)((0,external_node_path_.join)(door, "package.json"), '{ "type": "module" }');
        await (0,promises_.writeFile)((0,external_node_path_.join)(door, "hosts"), "127.0.0.1 localhost castle\n::1 ip6-localhost\n");
        await (0,promises_.writeFile)((0,external_node_path_.join)(door, "empty"), "");
        const command = [
            ...["bwrap", "--unshare-all", "--hostname", "castle", "--cap-drop", "ALL", "--die-with-parent", "--new-session"],
            ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", "/var/tmp"],
            ...readOnlyMounts(toolchain, (0,external_node_path_.join)(door, "empty")),
            ...["--ro-bind", door, DOOR, "--ro-bind", boundary.bundle, `${DOOR}/dist`],
            ...["--ro-bind", (0,external_node_path_.join)(door, "hosts"), "/etc/hosts"],
            ...["--bind", place.home, place.home, "--bind", place.root, place.root, "--remount-ro", "/"],
            ...[(0,external_node_fs_.realpathSync)(process.execPath), `${DOOR}/dist/worker.js`],
        ];
        const network = await openNetwork(boundary, door);
        return {
            command,
            bridges: network.ports.map((port) => ({ port, socket: `${DOOR}/${port}` })),
            env: { ...network.env, TMPDIR: "/tmp" },
            close() {
                network.close();
                return removeDoor();
            },
        };
    }
    catch (error) {
        await removeDoor();
        throw error;
    }
}
/** In order, since a later mount covers an earlier one. */
function readOnlyMounts({ paths, hidden }, emptyFile) {
    const etc = [...ETC, ...(0,external_node_fs_.readdirSync)("/etc").filter((name) => ETC_FAMILIES.test(name))];
    const system = [...SYSTEM, ...etc.map((name) => `/etc/${name}`)].filter((path) => (0,external_node_fs_.existsSync)(path));
    // In a container, the checkout or the home folder may well be under /usr.
    const covered = outermost(hidden.filter((path) => isInside(system, path)));
    const tools = outermost(paths.filter((path) => !isInside(system, path) || isInside(covered, path)));
    const isShown = (path) => isInside(tools, path) || (isInside(system, path) && !isInside(covered, path));
    const credentials = [...new Set(paths.flatMap((path) => [path, (0,external_node_path_.dirname)(path)]))]
        .flatMap((folder) => CREDENTIALS.map((name) => (0,external_node_path_.join)(folder, name)))
        .filter((path) => (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isFile())
        .map((path) => (0,external_node_fs_.realpathSync)(path))
        .filter(isShown);
    return [
        ...system.flatMap(showSystem),
        ...covered.flatMap((path) => ["--tmpfs", path]),
        ...tools.flatMap((path) => ["--ro-bind", path, path]),
        ...credentials.flatMap((path) => ["--ro-bind", emptyFile, path]),
    ];
}
/** /bin and its like stay links, or they would be a second way to what is covered under /usr. */
const showSystem = (path) => SYSTEM.includes(path) && (0,external_node_fs_.lstatSync)(path).isSymbolicLink()
    ? ["--symlink", (0,external_node_fs_.readlinkSync)(path), path]
    : ["--ro-bind", path, path];
const isInside = (folders, path) => folders.some((folder) => (0,workspace/* contains */.gR)(folder, path));
const outermost = (paths) => [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && (0,workspace/* contains */.gR)(other, path)));


/***/ }),

/***/ 51941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ relayTo)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);

/** A server that passes each connection's bytes to `target` and back. */
function relayTo(target) {
    // Some protocols finish sending and then wait for the answer.
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.createServer)({ allowHalfOpen: true, noDelay: true }, (near) => {
        const far = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({ ...target, allowHalfOpen: true, noDelay: true });
        near.pipe(far).pipe(near);
        near.on("error", () => far.destroy()).on("close", () => far.destroySoon());
        far.on("error", () => near.destroy());
    });
}


/***/ })

};
