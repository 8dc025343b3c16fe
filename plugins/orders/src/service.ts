export { auditBooks } from './audit';
