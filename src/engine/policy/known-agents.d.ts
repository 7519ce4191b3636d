declare module "virtual:data/agents" {
  const agents: Record<string, { logins: string[]; branches?: string[] }>;
  export default agents;
}
