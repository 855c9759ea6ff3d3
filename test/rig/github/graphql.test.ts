import { describe, it } from "vitest";
import { startStandIn } from "../stand-in/start.ts";
import { APP_BOT } from "../world.ts";

const ofIssue = (fields: string) => `{ repository(owner: "acme", name: "app") { issue(number: 1) { ${fields} } } }`;

const CARDS = ofIssue(`projectItems(first: 5) { nodes {
  id fullDatabaseId isArchived
  project { id number url owner { ... on Organization { login } } field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name } } } }
  fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name optionId updatedAt } }
} }`);

const MOVE = `mutation Move($input: UpdateProjectV2ItemFieldValueInput!) {
  updateProjectV2ItemFieldValue(input: $input) { projectV2Item { id } }
}`;

describe.concurrent("the fake GitHub's GraphQL API", () => {
  it.for([
    ["a misspelt field", "titel", 'Cannot query field "titel"'],
    ["a connection without first or last", "comments { nodes { id } }", "You must provide a `first` or `last`"],
    ["a page of more than 100", "comments(first: 101) { nodes { id } }", "exceeds the limit of 100"],
    ["a real field that it does not model", "isPinned", "does not model Issue.isPinned"],
  ])("rejects %s", async ([, fields, message], t) => {
    const { graphql, violations } = await startStandIn(t);
    t.expect((await graphql(ofIssue(fields))).errors[0].message).toMatch(message);
    t.expect(violations()).toHaveLength(1);
  });

  it("pages comments both ways and names bots without their suffix", async (t) => {
    const { graphql, rest } = await startStandIn(t);
    for (const body of ["a", "b", "c"]) await rest("POST /repos/acme/app/issues/1/comments", { body: { body } });
    const fields =
      "pageInfo { hasPreviousPage startCursor } nodes { body viewerDidAuthor author { __typename login } }";
    const page = async (paging) =>
      (await graphql(ofIssue(`comments(${paging}) { ${fields} }`))).data.repository.issue.comments;

    const newest = await page("last: 2");
    t.expect(newest).toMatchObject({ nodes: [{ body: "b" }, { body: "c" }], pageInfo: { hasPreviousPage: true } });
    t.expect((await page(`last: 2, before: "${newest.pageInfo.startCursor}"`)).nodes).toEqual([
      { body: "a", viewerDidAuthor: true, author: { __typename: "Bot", login: "castle" } },
    ]);
    t.expect((await page(`first: 2, after: "${newest.pageInfo.startCursor}"`)).nodes).toMatchObject([{ body: "c" }]);
  });

  it("shows who edited, renamed, moved and closed", async (t) => {
    const { graphql, issue } = await startStandIn(t);
    await issue.edit("New text", { by: "bob" });
    await Promise.all([issue.rename("New title"), issue.move("Research", { timeline: false })]);
    await issue.close();
    const { data } = await graphql(
      ofIssue(`editor { login } userContentEdits(first: 5) { nodes { editor { login } diff } }
      timelineItems(last: 5, itemTypes: [PROJECT_V2_ITEM_STATUS_CHANGED_EVENT, CLOSED_EVENT]) { nodes {
        __typename ... on ProjectV2ItemStatusChangedEvent { previousStatus status wasAutomated project { number } }
      } }`),
    );
    t.expect(data.repository.issue).toMatchObject({
      editor: { login: "bob" },
      userContentEdits: { nodes: [{ diff: "New text" }, { diff: "It breaks.", editor: { login: "alice" } }] },
      timelineItems: {
        nodes: [{ __typename: "ClosedEvent" }, { previousStatus: "Research", status: "Done", wasAutomated: true }],
      },
    });
  });

  it("lets only a token with board access see and move a card", async (t) => {
    const { graphql, issue, installation, github } = await startStandIn(t);
    const [{ id, project }] = (await graphql(CARDS)).data.repository.issue.projectItems.nodes;
    const value = { singleSelectOptionId: project.field.options[1].id };
    const input = { projectId: project.id, itemId: id, fieldId: project.field.id, value };
    const blind = installation({ issues: "write" });
    const failure = async (query, token) => (await graphql(query, { input }, token)).errors[0].type;

    t.expect((await graphql(CARDS, {}, blind)).data.repository.issue.projectItems.nodes).toEqual([]);
    t.expect(await failure(`{ node(id: "${id}") { id } }`, blind)).toBe("NOT_FOUND");
    t.expect(await failure(`{ organization(login: "acme") { projectV2(number: 3) { id } } }`, blind)).toBe("NOT_FOUND");
    t.expect(await failure(CARDS, github.tokens.personal("alice", ["repo"]).value)).toBe("INSUFFICIENT_SCOPES");
    t.expect(await failure(MOVE, installation({ organization_projects: "read" }))).toBe("FORBIDDEN");

    await graphql(MOVE, { input });
    t.expect(issue.columns).toEqual(["Backlog", "Research"]);
    t.expect(github.requests.at(-1)).toMatchObject({ who: APP_BOT, operation: "Move", write: true });
  });

  it("reads a file and takes a pull request out of draft", async (t) => {
    const { graphql, rest, world } = await startStandIn(t);
    await world.commit("fix", { "a.txt": "é" });
    await rest("POST /repos/acme/app/pulls", { body: { title: "Fix", head: "fix", base: "main", draft: true } });
    const { data } = await graphql(`
      {
        viewer {
          login
          databaseId
        }
        repository(owner: "acme", name: "app") {
          defaultBranchRef {
            name
            target {
              oid
            }
          }
          object(expression: "fix:a.txt") {
            ... on Blob {
              text
            }
          }
          pullRequests(first: 1, headRefName: "fix", states: [OPEN]) {
            nodes {
              id
              isDraft
            }
          }
        }
      }
    `);
    const [{ id, isDraft }] = data.repository.pullRequests.nodes;
    await graphql(`mutation { markPullRequestReadyForReview(input: { pullRequestId: "${id}" }) { clientMutationId } }`);

    t.expect(data.repository.object.text).toBe("é");
    t.expect([isDraft, world.pulls[0].draft]).toEqual([true, false]);
  });
});
