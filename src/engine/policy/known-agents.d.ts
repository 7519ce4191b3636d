declare module "virtual:agents" {
  /** rules/agents.yml */
  const agents: { logins: string[]; branches?: string[] }[];
  export default agents;
}
