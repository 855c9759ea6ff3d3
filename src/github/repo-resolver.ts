import { Cache } from "../git/cache.ts";
import { AccessError, anonymously, type OtherRepo, type ResolveRepo } from "../git/other-repo.ts";
import type { PullRequests } from "../pipeline/tracker.ts";
import { howToAllow, leakWarning, readAccess, type RepoAccess, type Requester } from "./access.ts";
import { nameOf, repoNamed, type Api, type Repo } from "./api.ts";
import type { Credentials } from "./credentials.ts";
import { isWorkflowLogin } from "./people.ts";
import { upsertPull } from "./writes/pulls.ts";
import { repoFeatures } from "./writes/repo-features.ts";

/** An issue, and how to ask GitHub about it. */
export interface IssueContext {
  api: Api;
  credentials: Credentials;
  clientFor: (credentials: Credentials) => Api;
  /** The repository's name when the run started. */
  repo: Repo;
  /** The repository's page, which is also its git address. */
  url: string;
  visibility: string;
  issue: number;
  warn: (message: string) => void;
}

type ResolvedRepo = OtherRepo & { api: Api; repo: Repo };

/** Listing the issue's repository under `access.allow` gives a stranger's public repository no say in the work. */
const isOurs = ({ isPublic, hasSameOwner, isAllowed }: RepoAccess) => !isPublic || (hasSameOwner && isAllowed);

/** Decides, once a job, what the issue may do in each submodule or sibling repository, and with which token. */
export class RepoResolver {
  readonly #context: IssueContext;
  readonly #requester: Requester;
  readonly #login: () => string;
  readonly #resolved = new Cache<ResolvedRepo>();

  /** `login` says whose token the job has, which is known only once the issue has been read. */
  constructor(context: IssueContext, login: () => string) {
    this.#context = context;
    this.#requester = { name: nameOf(context.repo), visibility: context.visibility };
    this.#login = login;
  }

  readonly resolve: ResolveRepo = async (wanted) => {
    if ("name" in wanted) return this.named(wanted.name);
    const url = URL.canParse(wanted.url) && new URL(wanted.url);
    if (!url || !["https:", "http:", "ssh:", "git:"].includes(url.protocol))
      throw new AccessError(`Its address is ${wanted.url}, and Castle reads only https and SSH addresses.`);
    const server = new URL(this.#context.url);
    const isHere = url.protocol.startsWith("http") ? url.host === server.host : url.hostname === server.hostname;
    const name = isHere ? /^\/([\w.-]+\/[\w.-]+?)(\.git)?\/?$/.exec(url.pathname)?.[1] : undefined;
    return name ? this.named(name) : anonymously(url.href, "it is on another server");
  };

  named(name: string): Promise<ResolvedRepo> {
    return this.#resolved.get(name.toLowerCase(), () => this.#connect(name));
  }

  async #connect(name: string): Promise<ResolvedRepo> {
    const { api, credentials, clientFor } = this.#context;
    const repo = repoNamed(name);
    const withJobsToken = await readAccess(api, repo, this.#requester);
    // Anyone may read a public repository, so the App is not asked for one that will not be changed.
    if (withJobsToken && (!credentials.hasApp || !isOurs(withJobsToken)))
      return this.#open(credentials, api, withJobsToken);
    if (!credentials.hasApp) {
      throw new AccessError(
        `The job's token cannot read ${name}. Use the App (\`app-url\`), or a personal token that reaches it (\`github-token\`), and ${howToAllow(name, this.#requester)}.`,
      );
    }
    const own = credentials.forRepository(withJobsToken?.name ?? name);
    await own.token();
    if (own.refusal) throw new AccessError(own.refusal);
    if (own.appDown) throw new Error(`The Castle App cannot be reached, and ${name} needs its token.`);
    const ownApi = clientFor(own);
    const access = withJobsToken ?? (await readAccess(ownApi, repo, this.#requester));
    if (!access) throw new AccessError(`The App's token does not reach ${name}. Install the App there.`);
    return this.#open(own, ownApi, access);
  }

  #open(credentials: Credentials, api: Api, access: RepoAccess): ResolvedRepo {
    const { name, defaultBranch, isMoreVisible } = access;
    if (access.wouldLeak) throw new AccessError(leakWarning(name, this.#requester));
    const repo = repoNamed(name);
    const url = new URL(`/${name}`, this.#context.url).href;
    const reference = `${this.#requester.name}#${this.#context.issue}`;
    const pullRequests: PullRequests = {
      reference,
      github: repoFeatures(api, repo, credentials.appLogin ?? this.#login(), this.#context.warn),
      pull: (work, wanted) => upsertPull(api, { ...repo, url, issue: reference }, work, wanted),
    };
    const whyNot = this.#whyReadOnly(access);
    return {
      name,
      api,
      repo,
      address: { url: `${url}.git`, token: credentials.token },
      isOurs: isOurs(access),
      writing: whyNot ? { whyNot } : { pullRequests, defaultBranch, isMoreVisible },
    };
  }

  #whyReadOnly({ name, hasSameOwner, isAllowed }: RepoAccess): string | undefined {
    if (!hasSameOwner) return "it has another owner";
    if (!isAllowed) return `to allow changes, ${howToAllow(name, this.#requester)}`;
    if (this.#context.credentials.hasApp || !isWorkflowLogin(this.#login())) return undefined;
    return "the workflow's own token writes to no other repository, so use the App or a personal token";
  }
}
